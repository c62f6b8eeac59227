/** Shows, edits and rewinds a running world in a browser. */
module dev.colonnade.inspector {
  requires transitive dev.colonnade;
  requires com.fasterxml.jackson.databind;
  requires jdk.httpserver;
  requires jdk.management;

  exports dev.colonnade.inspector;

  opens dev.colonnade.inspector to
      com.fasterxml.jackson.databind;
}
