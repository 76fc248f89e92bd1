<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>solver-api</artifactId>
  <description>The interfaces that a solver compiles against.</description>

  <properties>
    <module.name>dev.solverkit.api</module.name>
    <sources.to.bundle>src/main/java</sources.to.bundle>
  </properties>
</project>
