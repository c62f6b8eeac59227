<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>colonnade-integration</artifactId>
  <name>Colonnade integration tests</name>
  <description>Installs a copy of this project, and builds other projects against it.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.44.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.guardsquare</groupId>
      <artifactId>proguard-base</artifactId>
      <version>7.8.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>1.18.48</version>
      <scope>test</scope>
    </dependency>
    <!-- What the harness needs, for a module path. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The tests share one installation. -->
          <forkCount>1</forkCount>
          <systemPropertyVariables>
            <colonnade.root>${maven.multiModuleProjectDirectory}</colonnade.root>
            <colonnade.version>${project.version}</colonnade.version>
            <colonnade.maven>${maven.home}</colonnade.maven>
            <colonnade.cache>${settings.localRepository}</colonnade.cache>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>compile-time</id>
            <configuration>
              <mainClass>dev.colonnade.integration.CompileTime</mainClass>
              <classpathScope>test</classpathScope>
              <systemProperties>
                <systemProperty>
                  <key>colonnade.root</key>
                  <value>${maven.multiModuleProjectDirectory}</value>
                </systemProperty>
                <systemProperty>
                  <key>colonnade.version</key>
                  <value>${project.version}</value>
                </systemProperty>
                <systemProperty>
                  <key>colonnade.maven</key>
                  <value>${maven.home}</value>
                </systemProperty>
                <systemProperty>
                  <key>colonnade.cache</key>
                  <value>${settings.localRepository}</value>
                </systemProperty>
              </systemProperties>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
