<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>solver-dirichlet</artifactId>
  <description>Codeforces 39E, "What Has Dirichlet Got to Do with That?".</description>

  <properties>
    <module.name>dev.solverkit.dirichlet</module.name>
    <sources.to.bundle>src/main/java</sources.to.bundle>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-games</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
