@"%~dp0checkout.cmd" start %*
