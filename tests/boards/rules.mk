$(call c_test,boards/spi_flash,tests/boards/spi_flash_test.c boards/sim/spi_flash.c)
$(call shell_tests,tests/boards/boards.sh,all)
