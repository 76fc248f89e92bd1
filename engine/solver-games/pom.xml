<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>solver-games</artifactId>
  <description>Solves a two-player game from its rules.</description>

  <properties>
    <module.name>dev.solverkit.games</module.name>
    <sources.to.bundle>src/main/java</sources.to.bundle>
    <!-- G1 does not move large arrays, so with it chance decides whether the next one fits.
         On JDK 25 the serial collector can give up before it has grown the heap. -->
    <test.heap>-Xms2g -Xmx2g</test.heap>
    <test.jit></test.jit>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
