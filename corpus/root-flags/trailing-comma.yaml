about: RootFlags is the one list in which clang allows no trailing comma.
source: RootFlags(0,)
expect:
  dxc: {id: dxc-unexpected-token, message: "','"}
  clang: {id: err_expected_either, message: "'\\)'"}
