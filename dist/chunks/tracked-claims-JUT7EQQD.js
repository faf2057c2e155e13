import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-FDOQAEHC.js";import"./chunk-7VLZQHGD.js";import"./chunk-3H6QVBCO.js";import"./chunk-2WZQXSYN.js";import"./chunk-4YXCPZH7.js";import"./chunk-IX4VVXT3.js";
import"./chunk-NDMLAS7A.js";import"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import"./chunk-MZENZYM5.js";
import"./chunk-FZJGAQFI.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import"./chunk-DULY53YF.js";import"./chunk-RARZ2JTI.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{b as claimsOfIssue,a as followedBy};
