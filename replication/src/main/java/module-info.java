/** Keeps copies of a world in step with it, over any transport. */
module dev.colonnade.replication {
  requires transitive dev.colonnade;

  exports dev.colonnade.replication;
}
