import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-AZ4ZYW6V.js";import"./chunk-4SANHMA2.js";import"./chunk-S42IV6V5.js";import"./chunk-2MRR6LE3.js";import"./chunk-WFCSYZJ2.js";import"./chunk-XVPQGKA4.js";
import"./chunk-WQXZDEKC.js";import"./chunk-6G4RFP5J.js";import"./chunk-T6WYUTH3.js";import"./chunk-RTWU7ZI6.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
