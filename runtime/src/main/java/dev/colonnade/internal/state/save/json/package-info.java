/** The JSON format. Only JsonInput and JsonOutput touch jackson-core, which may be absent. */
@NullMarked
package dev.colonnade.internal.state.save.json;

import org.jspecify.annotations.NullMarked;
