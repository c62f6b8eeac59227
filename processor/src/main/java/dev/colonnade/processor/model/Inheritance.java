package dev.colonnade.processor.model;

import java.util.List;

/** Those systems and hooks of a supertype that a listed class runs as its own. */
public record Inheritance(
    SystemClassModel parent, List<SystemModel> systems, List<HookModel> hooks) {}
