/** The annotations that describe a Colonnade program. */
module dev.colonnade.annotations {
  exports dev.colonnade.annotations;
}
