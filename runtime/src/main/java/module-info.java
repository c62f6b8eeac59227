/** The Colonnade runtime: worlds, their storage, scheduling and saving. */
@SuppressWarnings("module") // The replication module is compiled after this one.
module dev.colonnade {
  requires transitive dev.colonnade.annotations;
  requires transitive org.jspecify;
  requires static com.fasterxml.jackson.core;
  requires static jdk.jfr;

  exports dev.colonnade;
  exports dev.colonnade.spi;
  exports dev.colonnade.internal.replication to
      dev.colonnade.replication;
  exports dev.colonnade.internal.world to
      dev.colonnade.replication;
}
