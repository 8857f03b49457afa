about: Under -T rootsig, it is an error if -E names no macro.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define OTHER "CBV(b1)"
expect:
  dxc: {id: dxc-undefined-macro, message: RS}
  clang: {id: err_hlsl_rootsignature_entry, message: RS}
