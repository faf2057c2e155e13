import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-PGSQ3Q7W.js";import"./chunk-7QQPSLOC.js";import"./chunk-254F23Q7.js";import"./chunk-7TLPD3ER.js";import"./chunk-PA2OI3L7.js";import"./chunk-E657YRZW.js";
import"./chunk-HPWGU6SI.js";import"./chunk-4LSDDPNG.js";import"./chunk-GRWZXW7H.js";import"./chunk-L6KFDDX6.js";import"./chunk-33OFWDNB.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
