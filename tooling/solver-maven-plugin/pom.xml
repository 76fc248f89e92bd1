<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>solver-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Checks and runs solvers inside a Maven build.</description>

  <properties>
    <module.name>dev.solverkit.maven</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-bundler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-reports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-packages</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.9.16</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <prerequisites>
    <maven>3.8.7</maven>
  </prerequisites>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>solver</goalPrefix>
          <helpPackageName>dev.solverkit.maven</helpPackageName>
          <requiredJavaVersion>17</requiredJavaVersion>
        </configuration>
        <executions>
          <execution>
            <id>help-goal</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
