package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A flattened record from another build, which may change while its user is not recompiled. */
public record LibraryRecord(ClassName type, List<Field> fields) {}
