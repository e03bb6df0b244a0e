@"%~dp0checkout.cmd" test %*
