/** The Colonnade runtime: worlds, their storage, scheduling and saving. */
module dev.colonnade {
  requires transitive dev.colonnade.annotations;
  requires transitive org.jspecify;
  requires static com.fasterxml.jackson.core;
  requires static jdk.jfr;

  exports dev.colonnade;
  exports dev.colonnade.spi;
}
