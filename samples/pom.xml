<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>colonnade-samples</artifactId>
  <name>Colonnade samples</name>
  <description>The quickstart, the shooter, the flock, the colony and the code in the manual.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <sample.main/>
    <sample.skip>true</sample.skip>
    <args/>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- The LWJGL that libGDX asks for does not know the JNI version of JDK 25. -->
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.4.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-replication</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only the window needs libGDX. Being optional, it does not reach the benchmarks. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.colonnade</groupId>
              <artifactId>colonnade-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Samples are tested as users run them. Checking every view makes the long runs slow. -->
          <enableAssertions>false</enableAssertions>
        </configuration>
      </plugin>
      <!-- Runs the sample that a profile has chosen. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>sample</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${sample.skip}</skip>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${session.executionRootDirectory}</workingDirectory>
              <commandlineArgs>-classpath %classpath ${sample.main} ${args}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>play</id>
      <properties>
        <sample.main>dev.colonnade.samples.window.ShooterWindow</sample.main>
        <sample.skip>false</sample.skip>
      </properties>
    </profile>
    <profile>
      <id>shooter</id>
      <properties>
        <sample.main>dev.colonnade.samples.shooter.ShooterMain</sample.main>
        <sample.skip>false</sample.skip>
      </properties>
    </profile>
    <profile>
      <id>flock</id>
      <properties>
        <sample.main>dev.colonnade.samples.flock.FlockMain</sample.main>
        <sample.skip>false</sample.skip>
      </properties>
    </profile>
    <profile>
      <id>colony</id>
      <properties>
        <sample.main>dev.colonnade.samples.colony.ColonyMain</sample.main>
        <sample.skip>false</sample.skip>
      </properties>
    </profile>
    <profile>
      <id>network</id>
      <properties>
        <sample.main>dev.colonnade.samples.colony.NetworkMain</sample.main>
        <sample.skip>false</sample.skip>
      </properties>
    </profile>
    <profile>
      <id>inspect-colony</id>
      <properties>
        <sample.main>dev.colonnade.samples.colony.InspectedColony</sample.main>
        <sample.skip>false</sample.skip>
      </properties>
    </profile>
  </profiles>
</project>
