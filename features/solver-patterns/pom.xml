<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solverkit</groupId>
    <artifactId>solverkit</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>solver-patterns</artifactId>
  <description>Finds a simple rule that gives a table of answers.</description>

  <properties>
    <module.name>dev.solverkit.patterns</module.name>
    <!-- It has no supported API. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- The searches need the optimising compiler, which without these limits takes as long as the searches themselves. -->
    <test.jit>-XX:MaxInlineLevel=4 -XX:LoopUnrollLimit=0 -XX:-UseLoopPredicate -XX:-DoEscapeAnalysis</test.jit>
    <test.heap>-Xms1g -Xmx2g -Xmn600m</test.heap>
  </properties>

  <build>
    <resources>
      <resource>
        <!-- The helper methods of a written solver are cut from these sources. -->
        <directory>src/main/java</directory>
        <includes>
          <include>**/ArrayMath.java</include>
          <include>**/BigMath.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
