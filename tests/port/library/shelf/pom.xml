<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>library</artifactId><version>2.1</version></parent>
  <artifactId>shelf</artifactId>
  <dependencies>
    <dependency><groupId>example</groupId><artifactId>model</artifactId><version>2.1</version></dependency>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope></dependency>
    <dependency><groupId>com.google.truth</groupId><artifactId>truth</artifactId><version>1.4.5</version><scope>test</scope></dependency>
  </dependencies>
</project>
