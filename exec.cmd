@rem For `npm start` on Windows, whose shell has no `exec` and looks for one in the working folder.
@%*
