package runner

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestSiteScripts(t *testing.T) { testscript.Run(t, scriptParams("testdata/site")) }
