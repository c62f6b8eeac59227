/** The results of a measurement, and their form as a web page, as Markdown and as JSON. */
@NullMarked
package dev.colonnade.harness.report;

import org.jspecify.annotations.NullMarked;
