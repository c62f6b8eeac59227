package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * A parameter of a method, or a field of a row.
 *
 * @param name for error messages alone, since class files lose it
 */
public record Parameter(Site site, String name, TypeName type, Binding binding) {}
