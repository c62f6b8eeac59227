/** The Colonnade runtime: worlds, their storage, scheduling and saving. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.colonnade {
  requires transitive dev.colonnade.annotations;
  requires transitive org.jspecify;
  requires static com.fasterxml.jackson.core;
  requires static jdk.jfr;

  exports dev.colonnade;
  exports dev.colonnade.spi;
  exports dev.colonnade.internal.inspect to
      dev.colonnade.inspector,
      com.fasterxml.jackson.databind;
  exports dev.colonnade.internal.replication to
      dev.colonnade.replication;
  exports dev.colonnade.internal.schedule to
      dev.colonnade.inspector;
  exports dev.colonnade.internal.world to
      dev.colonnade.inspector,
      dev.colonnade.replication;
}
