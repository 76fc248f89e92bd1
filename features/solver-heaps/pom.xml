<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>solver-heaps</artifactId>
  <description>Octal games and subtraction games, on heaps of any size.</description>

  <properties>
    <module.name>dev.solverkit.heaps</module.name>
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
