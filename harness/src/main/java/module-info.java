/** Measures a world on both layouts and writes a report. */
module dev.colonnade.harness {
  requires transitive dev.colonnade;
  requires com.fasterxml.jackson.databind;
  requires com.samskivert.jmustache;
  requires jdk.management;

  exports dev.colonnade.harness;
  exports dev.colonnade.harness.report;

  opens dev.colonnade.harness to
      com.fasterxml.jackson.databind;
  opens dev.colonnade.harness.report to
      com.fasterxml.jackson.databind,
      com.samskivert.jmustache;
}
