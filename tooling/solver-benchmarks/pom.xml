<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>solver-benchmarks</artifactId>
  <description>Measures each speed target. It is always compiled, and runs with -Pbenchmarks.</description>

  <properties>
    <module.name>dev.solverkit.benchmarks</module.name>
    <benchmarks>.*</benchmarks>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-dirichlet</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-powers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-stones</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only so that the distribution is built first. -->
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-runner</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-cp</argument>
                <classpath/>
                <argument>dev.solverkit.benchmarks.Benchmarks</argument>
                <argument>${project.basedir}/../../solver-runner/target/dist</argument>
                <argument>${project.build.directory}/work</argument>
                <argument>${benchmarks}</argument>
              </arguments>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
