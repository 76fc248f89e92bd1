<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>good</artifactId>
    <version>1</version>
  </parent>
  <artifactId>embedding</artifactId>
  <properties>
    <argLine>"-Djar=${settings.localRepository}/dev/solverkit/solver-powers/@project.version@/solver-powers-@project.version@.jar"</argLine>
  </properties>
  <dependencies>
    <dependency>
      <groupId>dev.solverkit</groupId>
      <artifactId>solver-core</artifactId>
      <version>@project.version@</version>
    </dependency>
  </dependencies>
</project>
