# R8 reads these rules from the jar. The runtime works without either library.
-dontwarn com.fasterxml.jackson.core.**
-dontwarn jdk.jfr.**
