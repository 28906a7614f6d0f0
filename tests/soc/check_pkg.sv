package check_pkg;

  function automatic void expect_equal(string what, longint actual, longint expected);
    if (actual != expected) $fatal(1, "%s is %0d (%0h), not %0d", what, actual, actual, expected);
  endfunction

endpackage
