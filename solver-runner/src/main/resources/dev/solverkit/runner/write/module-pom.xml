<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>@version@</version>
  </parent>

  <artifactId>@name@</artifactId>
  <description>The problem @id@.</description>

  <properties>
    <module.name>@package@</module.name>
    <sources.to.bundle>src/main/java</sources.to.bundle>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>@library@</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
