package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;

/** The types of {@code dev.colonnade.spi}, which generated code calls. */
final class Spi {
  static final ClassName BLOCK = named("Block");
  static final ClassName CHANGE_MARKS = named("ChangeMarks");
  static final ClassName CHUNKED_ONLY = named("ChunkedOnly");
  static final ClassName CHUNK_LOOKUP = named("ChunkLookup");
  static final ClassName COMPONENT_TYPE = named("ComponentType");
  static final ClassName CURSOR = named("Cursor");
  static final ClassName DATA_TYPE = named("DataType");
  static final ClassName ENTITY_CURSOR = named("EntityCursor");
  static final ClassName ENTITY_INDEX = named("EntityIndex");
  static final ClassName GAME_OBJECT = named("GameObject");
  static final ClassName GENERATED_WORLD = named("GeneratedWorld");
  static final ClassName HOOK_KIND = named("HookKind");
  static final ClassName LAYOUT = named("Layout");
  static final ClassName MATCHES = named("Matches");
  static final ClassName PART = named("Part");
  static final ClassName PART_LOOKUP = named("PartLookup");
  static final ClassName READS_KOTLIN = named("ReadsKotlin");
  static final ClassName REFERENCE_BLOCK = named("ReferenceBlock");
  static final ClassName RESOURCE_TYPE = named("ResourceType");
  static final ClassName ROW_CURSOR = named("RowCursor");
  static final ClassName ROW_ITERATOR = named("RowIterator");
  static final ClassName ROW_READER = named("RowReader");
  static final ClassName ROW_TYPE = named("RowType");
  static final ClassName RUN = named("Run");
  static final ClassName SCHEDULE_PLAN = named("SchedulePlan");
  static final ClassName SCHEMA = named("Schema");
  static final ClassName SCHEMAS = named("Schemas");
  static final ClassName STORE = named("Store");
  static final ClassName SYSTEM_BODY = named("SystemBody");
  static final ClassName SYSTEM_CLASS = named("SystemClass");
  static final ClassName SYSTEM_KIND = named("SystemKind");
  static final ClassName SYSTEM_ORDER = named("SystemOrder");
  static final ClassName TERMS = named("Terms");
  static final ClassName TYPE_INFO = named("TypeInfo");
  static final ClassName VALUE_TYPE = named("ValueType");
  static final ClassName VIEW_LOOKUP = named("ViewLookup");
  static final ClassName WIRING = named("Wiring");

  static final ClassName WORLD_DEFINITION = named("WorldDefinition");

  private Spi() {}

  private static ClassName named(String simpleName) {
    return ClassName.get("dev.colonnade.spi", simpleName);
  }
}
