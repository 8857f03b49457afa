about: Under -T rootsig, a macro in a branch that is not taken is missing.
args: -T rootsig_1_1 -E RS
hlsl: |
  #ifdef SHADOWS
  #define RS "CBV(b1)"
  #endif
expect:
  dxc: {id: dxc-undefined-macro}
  clang: {id: err_hlsl_rootsignature_entry}
