package dev.colonnade.internal.storage;

/**
 * A reusable, shallow copy of one storage: locations, fields and stamps. The entity table is copied
 * apart.
 */
public interface StorageImage {
  void capture();

  void restore();
}
