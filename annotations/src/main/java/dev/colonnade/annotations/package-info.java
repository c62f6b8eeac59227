/** What the processor reads: components, systems, filters, hooks and worlds. */
package dev.colonnade.annotations;
