<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>example</groupId><artifactId>library</artifactId><version>2.1</version></parent>
  <artifactId>model</artifactId>
  <dependencies>
    <dependency><groupId>com.google.protobuf</groupId><artifactId>protobuf-java</artifactId><version>3.25.9</version></dependency>
    <dependency><groupId>com.google.auto.value</groupId><artifactId>auto-value-annotations</artifactId><version>1.11.0</version></dependency>
    <dependency><groupId>com.google.auto.value</groupId><artifactId>auto-value</artifactId><version>1.11.0</version><scope>provided</scope></dependency>
    <dependency><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.42</version><scope>provided</scope></dependency>
  </dependencies>
</project>
