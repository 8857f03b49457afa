about: Under -T rootsig, DXC does not decode a hexadecimal escape, and clang allows none.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS "CBV(b1)\x20"
expect:
  dxc: {id: dxc-expected-comma}
  clang: {id: err_unevaluated_string_invalid_escape_sequence}
