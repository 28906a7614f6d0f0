// What the models of vendor cells share.
package bench_pkg;

  function automatic void require_range(string what, real value, real least, real most);
    if (value < least || value > most)
      $fatal(1, "%s is %g, outside %g to %g", what, value, least, most);
  endfunction

endpackage
