<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>solver-bom</artifactId>
  <packaging>pom</packaging>
  <description>One version for all the published modules.</description>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-api</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-games</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-dirichlet</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-powers</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-stones</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-heaps</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-inputs</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-exec</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-core</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-cli</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-bundler</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-patterns</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-guess</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-contest</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-statements</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-harden</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-reports</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-packages</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-runner</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-maven-plugin</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>dev.solverkit</groupId><artifactId>solver-testing</artifactId><version>${project.version}</version></dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <!-- Only the list above, without the versions of JUnit and Jackson that the parent chooses. -->
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
