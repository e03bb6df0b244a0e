@"%~dp0checkout.cmd" setup %*
