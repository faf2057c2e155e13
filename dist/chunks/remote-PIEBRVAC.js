import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-IYQWPFME.js";import"./chunk-YWJTWVQU.js";import"./chunk-CT6UAP46.js";import"./chunk-2JJ7P3RP.js";import"./chunk-XYZ3AEBK.js";import"./chunk-4TY4YYHG.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
