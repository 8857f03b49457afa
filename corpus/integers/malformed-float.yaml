about: clang does not check the spelling of a float that stands where an integer should.
source: CBV(b0, space=1f)
expect:
  dxc: {id: dxc-unexpected-token, message: "'1f'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
