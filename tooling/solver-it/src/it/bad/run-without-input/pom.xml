<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>bad</artifactId>
    <version>1</version>
  </parent>
  <artifactId>run-without-input</artifactId>
  <build>
    <sourceDirectory>../exits/src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>dev.solverkit</groupId>
        <artifactId>solver-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>use</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
