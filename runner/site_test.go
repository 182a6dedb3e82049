package runner

import (
	"testing"

	"filippo.io/age"
	"github.com/rogpeppe/go-internal/testscript"
)

// TestSiteScripts gives its scripts two keys for sealed inputs, $ONE_KEY and $OTHER_KEY.
func TestSiteScripts(t *testing.T) {
	params := scriptParams("testdata/site")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		for _, name := range []string{"ONE_KEY", "OTHER_KEY"} {
			key, err := age.GenerateX25519Identity()
			if err != nil {
				return err
			}
			env.Setenv(name, key.String())
		}
		return setup(env)
	}
	testscript.Run(t, params)
}
