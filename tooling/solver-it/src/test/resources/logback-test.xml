<?xml version="1.0" encoding="UTF-8"?>
<!-- Or ArchUnit would log each class that it reads. -->
<configuration>
  <root level="OFF"/>
</configuration>
