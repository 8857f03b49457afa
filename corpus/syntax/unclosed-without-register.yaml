about: A missing parenthesis is reported before a missing register.
source: "CBV(space=1 "
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_either, message: "'\\)'"}
