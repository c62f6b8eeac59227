package dev.colonnade.processor.read;

/** The annotations that the processor reads. It knows them by name, and does not depend on them. */
enum KnownAnnotation {
  ADDED("Added"),
  ANY_OF("AnyOf"),
  BY_REFERENCE("ByReference"),
  CHANGED("Changed"),
  COMPONENT("Component"),
  DEFAULT("Default"),
  ECS("Ecs"),
  EVENT("Event"),
  EVERY("Every"),
  EXCLUSIVE("Exclusive"),
  FOR_EACH("ForEach"),
  FOR_EACH_CHUNK("ForEachChunk"),
  FORMER_NAME("FormerName"),
  FROM_PARENT("FromParent"),
  LINK("Link"),
  MAIN_THREAD("MainThread"),
  MAYBE("Maybe"),
  ON_ADD("OnAdd"),
  ON_REMOVE("OnRemove"),
  ON_REPLACE("OnReplace"),
  ONCE("Once"),
  PARENTS_FIRST("ParentsFirst"),
  READ("Read"),
  RESOURCE("Resource"),
  ROW("Row"),
  RUN_IF("RunIf"),
  SCHEDULE("Schedule"),
  SORTED_BY("SortedBy"),
  SORT_KEYS("SortedBy.Keys"),
  SPATIAL("Spatial"),
  VARIANT("Variant"),
  WITH("With"),
  WITHOUT("Without"),
  CHUNKED_ONLY("dev.colonnade.spi", "ChunkedOnly"),
  READS_KOTLIN("dev.colonnade.spi", "ReadsKotlin"),
  SYSTEM_ORDER("dev.colonnade.spi", "SystemOrder"),
  JVM_OVERLOADS("kotlin.jvm", "JvmOverloads"),
  JVM_RECORD("kotlin.jvm", "JvmRecord"),
  KOTLIN_METADATA("kotlin", "Metadata"),
  KOTLIN_NULLABLE("org.jetbrains.annotations", "Nullable");

  private final String label;
  private final String qualifiedName;

  KnownAnnotation(String name) {
    this("dev.colonnade.annotations", name);
  }

  KnownAnnotation(String packageName, String name) {
    this.label = name.replace(".Keys", "");
    this.qualifiedName = packageName + "." + name;
  }

  /** The name that the user wrote. */
  String label() {
    return label;
  }

  String qualifiedName() {
    return qualifiedName;
  }
}
