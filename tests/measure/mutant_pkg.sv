// Which of the faults that schemata.awk has planted is awake. Zero is none.
package mutant_pkg;
  int selected = $c32("atoi(getenv(\"TANDEM_MUTANT\"))");
endpackage
