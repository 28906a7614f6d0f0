// Which of the faults that schemata.awk has planted are awake: $TANDEM_AWAKE has a digit for each.
package mutant_pkg;
  typedef bit awake_t[8192];
  awake_t awake = chosen();

  function automatic awake_t chosen();
    for (int i = 0; i < $size(awake_t); i++) chosen[i] = $c1("getenv(\"TANDEM_AWAKE\")[", i, "] & 1");
  endfunction
endpackage
