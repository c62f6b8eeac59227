package dev.colonnade;

/** Changes how a saved file is read. */
public enum LoadOption {
  /** Drops what the program no longer has a place for, where the default is to refuse the file. */
  ALLOW_DATA_LOSS
}
